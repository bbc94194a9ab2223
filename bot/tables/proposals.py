"""What needs other people's consent: an end, a take-back, a hint, a long pause or a change of seats."""

from collections.abc import Awaitable, Callable

from bot.storage.history import SavedState
from bot.tables import endings, pauses, seating, take_backs
from bot.tables.clocks import replaceable_seats
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Proposal, ProposalKind, Refused
from bot.tables.turns import unpack
from bot.tables.waits import call_to_vote

TurnReader = Callable[[int], Awaitable[SavedState]]


def _proposal(
    loaded: LoadedTable, kind: ProposalKind, proposer: int, seat: int, voters: list[int]
) -> Proposal:
    """One that all the voters must agree to. Its proposer already has."""
    agreed = [proposer] if proposer in voters else []
    return Proposal(loaded.table.next_number(), kind, proposer, seat, voters, len(voters), agreed)


def _find(loaded: LoadedTable, kind: ProposalKind, seat: int | None = None) -> Proposal | None:
    return next((p for p in loaded.table.proposals if p.kind == kind and seat in (None, p.seat)), None)


def _still_stands(loaded: LoadedTable, proposal: Proposal) -> bool:
    table = loaded.table
    if proposal.successor in table.humans:
        return False
    match proposal.kind:
        case "end" | "take-back" | "hint" | "pause":
            return set(proposal.voters) == set(table.humans)
        case "hand-over":
            return table.seats[proposal.seat].person == proposal.proposer
        case "replace":
            return proposal.seat in replaceable_seats(loaded) and set(proposal.voters) <= set(table.humans)


def drop_overtaken(loaded: LoadedTable) -> None:
    """A request lapses when its voters have changed, or the absent player is back."""
    loaded.lapse([each for each in loaded.table.proposals if not _still_stands(loaded, each)])


def _is_carried(proposal: Proposal) -> bool:
    votes = sum(voter in proposal.agreed for voter in proposal.voters)
    return votes >= proposal.needed and proposal.successor in (None, *proposal.agreed)


def _is_lost(proposal: Proposal) -> bool:
    possible = sum(voter not in proposal.declined for voter in proposal.voters)
    return possible < proposal.needed or proposal.successor in proposal.declined


async def _put(loaded: LoadedTable, proposal: Proposal, read_turn: TurnReader, *, call: bool = True) -> None:
    if _is_carried(proposal):
        await _carry_out(loaded, proposal, read_turn)
        return
    if _find(loaded, proposal.kind, proposal.seat):
        raise Refused("already-proposed")
    loaded.table.proposals.append(proposal)
    if call:
        loaded.note(Note(f"proposed-{proposal.kind}", proposal.proposer, seat=proposal.seat))
        call_to_vote(loaded, proposal, proposal.undecided)


async def propose_end(loaded: LoadedTable, actor: Actor, read_turn: TurnReader) -> None:
    loaded.require_open()
    person = loaded.require_authority(actor)
    if loaded.is_referee(actor):
        endings.end(loaded, Note("ended-by", person))
    elif loaded.table.status == "lobby" and (loaded.table.arranged or loaded.table.organiser is not None):
        # The first to sit down would be the only voter.
        raise Refused("not-your-lobby")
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


def hint_needs_consent(loaded: LoadedTable) -> bool:
    table = loaded.table
    return table.rated and not table.hints_agreed and len(table.humans) > 1


async def propose_hint(loaded: LoadedTable, actor: Actor, read_turn: TurnReader) -> None:
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    if open_proposal := _find(loaded, "hint"):
        await vote(loaded, actor, open_proposal.number, True, read_turn)
    elif hint_needs_consent(loaded):
        await _put(
            loaded, _proposal(loaded, "hint", loaded.register(actor), seat, loaded.table.humans), read_turn
        )


async def propose_pause(loaded: LoadedTable, actor: Actor, read_turn: TurnReader) -> None:
    """Pause at once out of the player's own allowance, and for longer if the others agree."""
    loaded.require_playing()
    table, person = loaded.table, loaded.require_authority(actor)
    if open_proposal := _find(loaded, "pause"):
        await vote(loaded, actor, open_proposal.number, True, read_turn)
        return
    if table.paused:
        raise Refused("paused")
    loaded.pressed(actor)
    if table.humans == [person] or not table.has_played(actor.user_id):
        pauses.pause(loaded, Note("paused", person))
        return
    seat = loaded.require_seat(actor)
    pauses.pause_briefly(loaded, seat)
    await _put(
        loaded, _proposal(loaded, "pause", person, seat, table.humans), read_turn, call=not table.paused
    )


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
        loaded.close_vote(earlier, "lapsed")
    await _put(loaded, proposal, read_turn)


async def propose_replace(
    loaded: LoadedTable, actor: Actor, absent_user: int | None, successor: Actor | None, read_turn: TurnReader
) -> None:
    """Replace a player who is past the time limit, if most of those who are not agree.

    One who has left the server is replaced without a vote.
    """
    loaded.require_playing()
    table, person = loaded.table, loaded.require_authority(actor)
    overdue = [seat for seat in replaceable_seats(loaded) if table.seats[seat].person != person]
    named = [seat for seat in overdue if absent_user in (None, table.user_at(seat))]
    if not named:
        raise Refused("not-overdue")
    seat, away = named[0], {table.seats[each].person for each in overdue}
    no_vote = loaded.is_referee(actor) or table.seats[seat].gone
    voters = [] if no_vote else [human for human in table.humans if human not in away]
    proposal = _proposal(loaded, "replace", person, seat, voters)
    proposal.needed = len(voters) // 2 + 1 if voters else 0
    if successor:
        proposal.successor = _newcomer(loaded, seat, successor)
    earlier = _find(loaded, "replace", seat)
    if earlier and not no_vote and earlier.successor == proposal.successor:
        await vote(loaded, actor, earlier.number, True, read_turn)
        return
    # Another successor withdraws one's own request, so that one who never answers cannot hold up the game.
    if earlier and (no_vote or earlier.proposer == person or earlier.undecided == [earlier.successor]):
        loaded.close_vote(earlier, "lapsed")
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
        loaded.close_vote(proposal, "declined")
        loaded.note(Note("declined", person))
    elif _is_carried(proposal):
        loaded.close_vote(proposal, "carried")
        await _carry_out(loaded, proposal, read_turn)


async def _carry_out(loaded: LoadedTable, proposal: Proposal, read_turn: TurnReader) -> None:
    match proposal.kind:
        case "end":
            endings.end(loaded, Note("ended"))
        case "take-back":
            take_backs.take_back(loaded, proposal, await read_turn(proposal.turn))
            _make_casual(loaded)
        case "hint":
            loaded.table.hints_agreed = True
            loaded.note(Note("hints-agreed"))
            _make_casual(loaded)
        case "pause":
            pauses.pause(loaded, Note("pause-agreed"))
        case "hand-over":
            seating.vacate(loaded, proposal.seat, proposal.successor, "handed-over")
        case "replace":
            gone = loaded.table.seats[proposal.seat].gone
            seating.vacate(loaded, proposal.seat, proposal.successor, "gone" if gone else "replaced")


def _make_casual(loaded: LoadedTable) -> None:
    """The price of a hint or a take-back. Once somebody has given up, their loss must stand."""
    if loaded.table.rated and not loaded.table.has_forfeit:
        loaded.table.rated = False
        loaded.note(Note("unrated"))
