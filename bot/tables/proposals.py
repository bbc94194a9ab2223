"""What needs other people's consent: ending a game, taking back a turn, and giving away a seat."""

from collections.abc import Awaitable, Callable

from bot.storage.history import SavedState
from bot.tables import seating
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Proposal, ProposalKind, Refused
from bot.tables.turns import begin_turn, unpack
from bot.tables.waits import call_to_vote, overdue_seats

TurnReader = Callable[[int], Awaitable[SavedState]]


def _proposal(
    loaded: LoadedTable, kind: ProposalKind, proposer: int, seat: int, voters: list[int]
) -> Proposal:
    """One that all the voters must agree to. Its proposer already has."""
    agreed = [proposer] if proposer in voters else []
    return Proposal(loaded.table.next_number(), kind, proposer, seat, voters, len(voters), agreed)


def _find(loaded: LoadedTable, kind: ProposalKind, seat: int | None = None) -> Proposal | None:
    return next((p for p in loaded.table.proposals if p.kind == kind and seat in (None, p.seat)), None)


def crosses_reveal(loaded: LoadedTable, proposal: Proposal) -> bool:
    """Worked out afresh, because computers and queued moves play on while the request is open."""
    return proposal.kind == "take-back" and proposal.reveals != loaded.match.state.chance.reveals


def _still_stands(loaded: LoadedTable, proposal: Proposal) -> bool:
    table = loaded.table
    if proposal.successor in table.humans:
        return False
    match proposal.kind:
        case "end" | "take-back":
            return set(proposal.voters) == set(table.humans)
        case "hand-over":
            return table.seats[proposal.seat].person == proposal.proposer
        case "replace":
            return proposal.seat in overdue_seats(loaded) and set(proposal.voters) <= set(table.humans)


def drop_overtaken(loaded: LoadedTable) -> None:
    """A request lapses when its voters have changed, or the absent player is back."""
    loaded.lapse([each for each in loaded.table.proposals if not _still_stands(loaded, each)])


def _is_carried(proposal: Proposal) -> bool:
    votes = sum(voter in proposal.agreed for voter in proposal.voters)
    return votes >= proposal.needed and proposal.successor in (None, *proposal.agreed)


def _is_lost(proposal: Proposal) -> bool:
    possible = sum(voter not in proposal.declined for voter in proposal.voters)
    return possible < proposal.needed or proposal.successor in proposal.declined


async def _put(loaded: LoadedTable, proposal: Proposal, read_turn: TurnReader) -> None:
    if _is_carried(proposal):
        await _carry_out(loaded, proposal, read_turn)
        return
    if _find(loaded, proposal.kind, proposal.seat):
        raise Refused("already-proposed")
    loaded.table.proposals.append(proposal)
    loaded.note(Note(f"proposed-{proposal.kind}", proposal.proposer, seat=proposal.seat))
    call_to_vote(loaded, proposal, proposal.undecided)


async def propose_end(loaded: LoadedTable, actor: Actor, read_turn: TurnReader) -> None:
    if not loaded.table.is_open:
        raise Refused("over")
    person = loaded.require_authority(actor)
    if actor.manager:
        seating.end(loaded, Note("ended-by", person))
    elif open_proposal := _find(loaded, "end"):
        await vote(loaded, actor, open_proposal.number, True, read_turn)
    else:
        await _put(loaded, _proposal(loaded, "end", person, 0, loaded.table.humans), read_turn)


async def propose_take_back(loaded: LoadedTable, actor: Actor, read_turn: TurnReader) -> None:
    """Ask to go back to the start of one's last finished turn."""
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    turn = loaded.table.seats[seat].last_finished
    if turn is None:
        raise Refused("no-turn-to-take-back")
    then = unpack(loaded.match.game, (await read_turn(turn)).state)
    proposal = _proposal(loaded, "take-back", loaded.register(actor), seat, loaded.table.humans)
    proposal.turn, proposal.reveals = turn, then.state.chance.reveals
    loaded.pressed(actor)
    await _put(loaded, proposal, read_turn)


def _newcomer(loaded: LoadedTable, seat: int, successor: Actor) -> int:
    """Somebody who knows one seat's secrets may not take another."""
    table, known = loaded.table, loaded.table.person_of(successor.user_id)
    if known in table.humans:
        raise Refused("successor-seated", name=successor.name)
    if any(known in other.former for index, other in enumerate(table.seats) if index != seat):
        raise Refused("successor-knows", name=successor.name)
    # Discord tells only the language of the one who is asking.
    return loaded.register(successor) if known is None else known


async def propose_hand_over(
    loaded: LoadedTable, actor: Actor, successor: Actor, read_turn: TurnReader
) -> None:
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    proposal = _proposal(loaded, "hand-over", loaded.register(actor), seat, [])
    proposal.successor = _newcomer(loaded, seat, successor)
    # A new offer withdraws the last.
    if earlier := _find(loaded, "hand-over", seat):
        loaded.table.proposals.remove(earlier)
    await _put(loaded, proposal, read_turn)


async def propose_replace(
    loaded: LoadedTable, actor: Actor, absent_user: int | None, successor: Actor | None, read_turn: TurnReader
) -> None:
    """Replace a player who is past the time limit, if most of those who are not agree."""
    loaded.require_playing()
    table, person = loaded.table, loaded.require_authority(actor)
    overdue = [seat for seat in overdue_seats(loaded) if table.seats[seat].person != person]
    named = [seat for seat in overdue if absent_user in (None, table.user_at(seat))]
    if not named:
        raise Refused("not-overdue")
    seat, away = named[0], {table.seats[each].person for each in overdue}
    voters = [] if actor.manager else [human for human in table.humans if human not in away]
    proposal = _proposal(loaded, "replace", person, seat, voters)
    proposal.needed = len(voters) // 2 + 1 if voters else 0
    if successor:
        proposal.successor = _newcomer(loaded, seat, successor)
    earlier = _find(loaded, "replace", seat)
    if earlier and not actor.manager and earlier.successor == proposal.successor:
        await vote(loaded, actor, earlier.number, True, read_turn)
        return
    # Another successor withdraws one's own request, so that one who never answers cannot hold up the game.
    if earlier and (actor.manager or earlier.proposer == person or earlier.undecided == [earlier.successor]):
        table.proposals.remove(earlier)
    await _put(loaded, proposal, read_turn)


async def vote(loaded: LoadedTable, actor: Actor, number: int, agree: bool, read_turn: TurnReader) -> None:
    table = loaded.table
    proposal = next((each for each in table.proposals if each.number == number), None)
    if proposal is None:
        raise Refused("proposal-closed")
    person = table.person_of(actor.user_id)
    withdrawn = person == proposal.proposer and not agree
    if person is None or (person not in proposal.undecided and not withdrawn):
        raise Refused("voted" if person in proposal.agreed + proposal.declined else "not-a-voter")
    loaded.pressed(actor)
    (proposal.agreed if agree else proposal.declined).append(person)
    if withdrawn or _is_lost(proposal):
        table.proposals.remove(proposal)
        loaded.note(Note("declined", person))
    elif _is_carried(proposal):
        table.proposals.remove(proposal)
        await _carry_out(loaded, proposal, read_turn)


async def _carry_out(loaded: LoadedTable, proposal: Proposal, read_turn: TurnReader) -> None:
    match proposal.kind:
        case "end":
            seating.end(loaded, Note("ended"))
        case "take-back":
            _take_back(loaded, proposal, await read_turn(proposal.turn))
        case "hand-over":
            seating.transfer(loaded, proposal.seat, proposal.successor, "handed-over")
        case "replace":
            seating.transfer(loaded, proposal.seat, proposal.successor, "replaced")


def _take_back(loaded: LoadedTable, proposal: Proposal, saved: SavedState) -> None:
    table = loaded.table
    kind = "took-back-reveal" if crosses_reveal(loaded, proposal) else "took-back"
    loaded.started = unpack(loaded.match.game, saved.state)
    loaded.writes.erase_moves_after = saved.log_number
    table.turns, table.rated = saved.number, False
    loaded.note(Note(kind, proposal.proposer, seat=proposal.seat))
    loaded.lapse([each for each in table.proposals if each.kind == "take-back"])
    for index, seat in enumerate(table.seats):
        if seat.plans:
            seat.plans = []
            loaded.note(Note("plan-cancelled", seat=index, reason="take-back", audience=index))
        if seat.last_finished is not None and seat.last_finished >= saved.number:
            seat.last_finished = None
        seat.moved_in = None
    begin_turn(loaded)
