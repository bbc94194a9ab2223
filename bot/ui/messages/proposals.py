"""A request for consent, with its buttons."""

from bot.tables.loaded import LoadedTable
from bot.tables.model import Proposal, ProposalKind, Table
from bot.tables.naming import person_name, seat_names
from bot.tables.take_backs import crosses_reveal
from bot.ui.controls import control_id
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Part, Text
from rendering.words import Words


def price_of(kind: ProposalKind, table: Table, words: Words) -> str:
    """What agreeing does to the result."""
    if kind == "end":
        price = words("price-end-rated" if table.rated and table.has_forfeit else "price-end")
        return f"{price} {words('price-end-league')}" if table.league else price
    if table.league and kind in ("hand-over", "replace"):
        return words("price-league")
    if not table.rated or kind == "pause":
        return ""
    if kind in ("hint", "take-back"):
        return words("price-stays-rated" if table.has_forfeit else "price-unrated")
    return words(f"price-{kind}")


def proposal_parts(loaded: LoadedTable, proposal: Proposal, words: Words) -> list[Part]:
    table = loaded.table
    said = [
        words(
            f"proposal-{proposal.kind}",
            name=person_name(table, proposal.proposer, words),
            holder=seat_names(table, words)[proposal.seat],
            other=person_name(table, proposal.successor, words),
        ),
        price_of(proposal.kind, table, words),
        words("proposal-crosses-reveal") if crosses_reveal(loaded, proposal) else "",
        words(
            "proposal-waiting", names=words.join([person_name(table, p, words) for p in proposal.undecided])
        ),
    ]
    vote = control_id("vote", loaded.id, proposal.number)
    return [
        Text(f"🗳️ {escape(' '.join(filter(None, said)))}"),
        Buttons(
            [Button(f"{vote}:yes", words("agree"), style="finish"), Button(f"{vote}:no", words("decline"))]
        ),
    ]
