"""Who is alerted, and by which route."""

from bot.ui.delivery.panels import Panels
from bot.ui.delivery.sender import MessageSender
from bot.ui.messages.notices import Recipients, notice_message, recipients_of
from bot.ui.snapshot import TableSnapshot


class Alerts:
    def __init__(self, sender: MessageSender, panels: Panels) -> None:
        self._sender = sender
        self._panels = panels

    async def send_direct(self, snapshot: TableSnapshot, *, everyone: bool = False) -> list[int]:
        """Send the DMs that are due, and return who is to be pinged instead: one alert for one wait."""
        loaded, table, delivery = snapshot.loaded, snapshot.table, snapshot.delivery
        if table.status == "lobby":
            invited = [table.user_at(index) for index, seat in enumerate(table.seats) if seat.reserved]
            return (
                []
                if delivery.board
                else [user for user in invited if user and self._may_ping(snapshot, user)]
            )
        ping, presenter = [], snapshot.presenter(table.language)
        for index, seat in enumerate(table.seats):
            user = table.user_at(index)
            if table.status != "playing" or seat.person is None or user is None:
                continue
            wait = seat.wait
            owed = wait is not None and wait.alert == "now" and wait.number not in delivery.alerted
            alert = owed and self._may_ping(snapshot, user)
            hand = presenter.hand_key(loaded.match.view(index))
            dealt = hand is not None and delivery.hands.get(seat.person) != hand
            by_dm = dealt or (alert and (everyone or loaded.preferences_of(user).ping == "dm"))
            if hand is not None:
                delivery.hands[seat.person] = hand
            if by_dm and await self._panels.send_fresh(snapshot, seat.person, silent=not alert):
                delivery.alerted += [wait.number] if wait else []
            elif alert:
                ping.append(user)
        return ping

    @staticmethod
    def _may_ping(snapshot: TableSnapshot, user_id: int) -> bool:
        preferences = snapshot.loaded.preferences_of(user_id)
        return preferences.ping != "none" and not preferences.is_quiet(snapshot.loaded.now)

    async def send_notices(self, snapshot: TableSnapshot) -> None:
        for notice in snapshot.table.notices:
            if notice.number > snapshot.delivery.notice:
                if call := recipients_of(snapshot, notice):
                    await self._send_call(snapshot, call)
                snapshot.delivery.notice = notice.number

    async def _send_call(self, snapshot: TableSnapshot, call: Recipients) -> None:
        table, identity = snapshot.table, ("notice", snapshot.loaded.id, call.notice.number)
        left, ping = [], []
        for person in call.people:
            who = table.people[person]
            if who.user_id and self._may_ping(snapshot, who.user_id):
                if snapshot.loaded.preferences_of(who.user_id).ping == "dm":
                    direct = notice_message(snapshot, call._replace(people=[person]), who.language)
                    if await self._panels.message(who.user_id, direct, identity):
                        continue
                ping.append(who.user_id)
            left.append(person)
        # What another player asked for is shown even if it may ping nobody.
        if ping or (left and call.notice.is_always_shown):
            message = notice_message(snapshot, call._replace(people=left), table.language)
            await self._sender.send(table.channel_id, message, identity, ping=ping)
