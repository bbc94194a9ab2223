"""Who is in a league: joining, leaving, being replaced and being forgotten."""

from bot.leagues.model import MAX_PLAYERS, Change, Entrant, League, Withdrawal
from bot.tables.model import Actor, Person, Refused


def require_open(league: League) -> None:
    if not league.is_open:
        raise Refused("league-over")


def join(league: League, actor: Actor) -> str:
    """Enter, come back, or take a place that was offered. Returns which it was."""
    require_open(league)
    own, person = league.entrant_of(actor.user_id), league.person_of(actor.user_id)
    for index, entrant in enumerate(league.entrants):
        if entrant.offer and entrant.offer[0] == person and own in (None, index):
            kind = "replaced" if own is None else "back"
            league.tell(Change(kind, entrant.person, person, by=entrant.offer[1]))
            league.entrants[index] = Entrant(league.register(actor))
            return "took-over" if own is None else "next-round"
    if own is not None and league.entrants[own].out in (None, "removed"):
        raise Refused("league-removed" if league.entrants[own].out else "league-joined")
    if league.stage == "running" and len(league.rounds) == league.round_count:
        raise Refused("league-last-round")
    if own is not None:
        league.entrants[own] = Entrant(league.register(actor))
        league.tell(Change("back", person))
    elif len(league.entrants) >= MAX_PLAYERS:
        raise Refused("league-full", most=MAX_PLAYERS)
    else:
        league.entrants.append(Entrant(league.register(actor)))
    return "next-round" if league.rounds else "joined"


def withdraw(league: League, entrant: int, reason: Withdrawal, by: int | None = None) -> None:
    """They keep their points, and are not paired again. A game that they are playing still counts."""
    league.entrants[entrant].out = reason
    league.tell(Change(reason, league.entrants[entrant].person, by=by))


def leave(league: League, actor: Actor) -> None:
    require_open(league)
    own = league.entrant_of(actor.user_id)
    if own is None or league.entrants[own].out:
        raise Refused("league-not-in")
    if league.stage == "sign-up":
        del league.entrants[own]
    else:
        withdraw(league, own, "left")


def _entrant(league: League, person: int) -> int:
    for index, entrant in enumerate(league.entrants):
        if entrant.person == person:
            return index
    raise Refused("league-no-such-player")


def remove(league: League, organiser: Actor, person: int) -> None:
    require_open(league)
    entrant = _entrant(league, person)
    league.entrants[entrant].offer = None
    if league.entrants[entrant].out != "removed":
        withdraw(league, entrant, "removed", league.register(organiser))


def offer(league: League, organiser: Actor, person: int, successor: Actor) -> None:
    """The successor accepts by joining. Offered their own place, somebody who was removed may return."""
    require_open(league)
    entrant, own = _entrant(league, person), league.entrant_of(successor.user_id)
    if own is not None and not (own == entrant and league.entrants[own].out):
        raise Refused("league-successor-in", name=successor.name)
    asked = league.register(successor)
    for each in league.entrants:
        if each.offer and each.offer[0] == asked:
            each.offer = None
    league.entrants[entrant].offer = (asked, league.register(organiser))


def forget(league: League, user_id: int) -> None:
    """Their results stay under no name, because the others' points and tie-breaks rest on them."""
    person, own = league.person_of(user_id), league.entrant_of(user_id)
    if person is None:
        return
    if own is not None and league.stage == "sign-up":
        del league.entrants[own]
    elif own is not None and league.is_open and not league.entrants[own].out:
        withdraw(league, own, "left")
    for entrant in league.entrants:
        if entrant.offer and entrant.offer[0] == person:
            entrant.offer = None
    league.people[person] = Person(None, "", league.language)
