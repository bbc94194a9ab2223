"""What needs other people's consent: ending a game, taking back a turn, and giving away a seat."""

from collections.abc import Awaitable, Callable

from bot.storage.history import Snapshot
from bot.tables import seating
from bot.tables.model import Actor, Note, Proposal, ProposalKind, Refused
from bot.tables.sitting import Sitting, unpack
from bot.tables.waits import call_to_vote, overdue_seats

TurnReader = Callable[[int], Awaitable[Snapshot]]


def _proposal(sitting: Sitting, kind: ProposalKind, proposer: int, seat: int, voters: list[int]) -> Proposal:
    """One that all the voters must agree to. Its proposer already has."""
    agreed = [proposer] if proposer in voters else []
    return Proposal(sitting.table.next_number(), kind, proposer, seat, voters, len(voters), agreed)


def _find(sitting: Sitting, kind: ProposalKind, seat: int | None = None) -> Proposal | None:
    return next((p for p in sitting.table.proposals if p.kind == kind and seat in (None, p.seat)), None)


def crosses_reveal(sitting: Sitting, proposal: Proposal) -> bool:
    """Worked out afresh, because computers and queued moves play on while the request is open."""
    return proposal.kind == "take-back" and proposal.reveals != sitting.match.state.chance.reveals


def _still_stands(sitting: Sitting, proposal: Proposal) -> bool:
    table = sitting.table
    if proposal.successor in table.humans:
        return False
    match proposal.kind:
        case "end" | "take-back":
            return set(proposal.voters) == set(table.humans)
        case "hand-over":
            return table.seats[proposal.seat].person == proposal.proposer
        case "replace":
            return proposal.seat in overdue_seats(sitting) and set(proposal.voters) <= set(table.humans)


def drop_overtaken(sitting: Sitting) -> None:
    """A request lapses when its voters have changed, or the absent player is back."""
    sitting.lapse([each for each in sitting.table.proposals if not _still_stands(sitting, each)])


def _is_carried(proposal: Proposal) -> bool:
    votes = sum(voter in proposal.agreed for voter in proposal.voters)
    return votes >= proposal.needed and proposal.successor in (None, *proposal.agreed)


def _is_lost(proposal: Proposal) -> bool:
    possible = sum(voter not in proposal.declined for voter in proposal.voters)
    return possible < proposal.needed or proposal.successor in proposal.declined


async def _put(sitting: Sitting, proposal: Proposal, read_turn: TurnReader) -> None:
    if _is_carried(proposal):
        await _carry_out(sitting, proposal, read_turn)
        return
    if _find(sitting, proposal.kind, proposal.seat):
        raise Refused("already-proposed")
    sitting.table.proposals.append(proposal)
    sitting.note(Note(f"proposed-{proposal.kind}", proposal.proposer, seat=proposal.seat))
    call_to_vote(sitting, proposal, proposal.undecided)


async def propose_end(sitting: Sitting, actor: Actor, read_turn: TurnReader) -> None:
    if not sitting.table.is_open:
        raise Refused("over")
    person = sitting.require_authority(actor)
    if actor.manager:
        seating.end(sitting, Note("ended-by", person))
    elif open_proposal := _find(sitting, "end"):
        await vote(sitting, actor, open_proposal.number, True, read_turn)
    else:
        await _put(sitting, _proposal(sitting, "end", person, 0, sitting.table.humans), read_turn)


async def propose_take_back(sitting: Sitting, actor: Actor, read_turn: TurnReader) -> None:
    """Ask to go back to the start of one's last finished turn."""
    sitting.require_playing()
    seat = sitting.require_seat(actor)
    turn = sitting.table.seats[seat].last_finished
    if turn is None:
        raise Refused("no-turn-to-take-back")
    then = unpack(sitting.match.game, (await read_turn(turn)).state)
    proposal = _proposal(sitting, "take-back", sitting.meet(actor), seat, sitting.table.humans)
    proposal.turn, proposal.reveals = turn, then.state.chance.reveals
    sitting.pressed(actor)
    await _put(sitting, proposal, read_turn)


def _newcomer(sitting: Sitting, seat: int, successor: Actor) -> int:
    """Somebody who knows one seat's secrets may not take another."""
    table, known = sitting.table, sitting.table.person_of(successor.user_id)
    if known in table.humans:
        raise Refused("successor-seated", name=successor.name)
    if any(known in other.former for index, other in enumerate(table.seats) if index != seat):
        raise Refused("successor-knows", name=successor.name)
    # Discord tells only the language of the one who is asking.
    return sitting.meet(successor) if known is None else known


async def propose_hand_over(sitting: Sitting, actor: Actor, successor: Actor, read_turn: TurnReader) -> None:
    sitting.require_playing()
    seat = sitting.require_seat(actor)
    proposal = _proposal(sitting, "hand-over", sitting.meet(actor), seat, [])
    proposal.successor = _newcomer(sitting, seat, successor)
    # A new offer withdraws the last.
    if earlier := _find(sitting, "hand-over", seat):
        sitting.table.proposals.remove(earlier)
    await _put(sitting, proposal, read_turn)


async def propose_replace(
    sitting: Sitting, actor: Actor, absent_user: int | None, successor: Actor | None, read_turn: TurnReader
) -> None:
    """Replace a player who is past the time limit, if most of those who are not agree."""
    sitting.require_playing()
    table, person = sitting.table, sitting.require_authority(actor)
    overdue = [seat for seat in overdue_seats(sitting) if table.seats[seat].person != person]
    named = [seat for seat in overdue if absent_user in (None, table.user_at(seat))]
    if not named:
        raise Refused("not-overdue")
    seat, away = named[0], {table.seats[each].person for each in overdue}
    voters = [] if actor.manager else [human for human in table.humans if human not in away]
    proposal = _proposal(sitting, "replace", person, seat, voters)
    proposal.needed = len(voters) // 2 + 1 if voters else 0
    if successor:
        proposal.successor = _newcomer(sitting, seat, successor)
    earlier = _find(sitting, "replace", seat)
    if earlier and not actor.manager and earlier.successor == proposal.successor:
        await vote(sitting, actor, earlier.number, True, read_turn)
        return
    # Another successor withdraws one's own request, so that one who never answers cannot hold up the game.
    if earlier and (actor.manager or earlier.proposer == person or earlier.undecided == [earlier.successor]):
        table.proposals.remove(earlier)
    await _put(sitting, proposal, read_turn)


async def vote(sitting: Sitting, actor: Actor, number: int, agree: bool, read_turn: TurnReader) -> None:
    table = sitting.table
    proposal = next((each for each in table.proposals if each.number == number), None)
    if proposal is None:
        raise Refused("proposal-closed")
    person = table.person_of(actor.user_id)
    withdrawn = person == proposal.proposer and not agree
    if person is None or (person not in proposal.undecided and not withdrawn):
        raise Refused("voted" if person in proposal.agreed + proposal.declined else "not-a-voter")
    sitting.pressed(actor)
    (proposal.agreed if agree else proposal.declined).append(person)
    if withdrawn or _is_lost(proposal):
        table.proposals.remove(proposal)
        sitting.note(Note("declined", person))
    elif _is_carried(proposal):
        table.proposals.remove(proposal)
        await _carry_out(sitting, proposal, read_turn)


async def _carry_out(sitting: Sitting, proposal: Proposal, read_turn: TurnReader) -> None:
    match proposal.kind:
        case "end":
            seating.end(sitting, Note("ended"))
        case "take-back":
            _take_back(sitting, proposal, await read_turn(proposal.turn))
        case "hand-over":
            seating.transfer(sitting, proposal.seat, proposal.successor, "handed-over")
        case "replace":
            seating.transfer(sitting, proposal.seat, proposal.successor, "replaced")


def _take_back(sitting: Sitting, proposal: Proposal, snapshot: Snapshot) -> None:
    table = sitting.table
    kind = "took-back-reveal" if crosses_reveal(sitting, proposal) else "took-back"
    sitting.started = unpack(sitting.match.game, snapshot.state)
    sitting.writes.erase_moves_after = snapshot.log_number
    table.turns, table.rated = snapshot.number, False
    sitting.note(Note(kind, proposal.proposer, seat=proposal.seat))
    sitting.lapse([each for each in table.proposals if each.kind == "take-back"])
    for index, seat in enumerate(table.seats):
        if seat.plans:
            seat.plans = []
            sitting.note(Note("plan-cancelled", seat=index, reason="take-back", audience=index))
        if seat.last_finished is not None and seat.last_finished >= snapshot.number:
            seat.last_finished = None
        seat.moved_in = None
    sitting.begin_turn()
