from tests.support.harness import open_harness

SERVER, BOT_DM = 0, 1


def syncs(harness):
    return [r.json for r in harness.requests if r.method == "PUT" and r.path.endswith("/commands")]


async def test_commands_are_for_servers_to_install_and_are_registered_again_only_if_discords_differ(tmp_path):
    async with open_harness(tmp_path) as harness:
        (commands,) = syncs(harness)
        assert all(command["integration_types"] == [SERVER] for command in commands)
        contexts = {command["name"]: command["contexts"] for command in commands}
        assert (contexts["tables"], contexts["table"]) == ([SERVER], [SERVER, BOT_DM])
        assert all(each in ([SERVER], [SERVER, BOT_DM]) for each in contexts.values())
        await harness.restart()
        assert len(syncs(harness)) == 1

        with harness.as_bot():
            await harness.bot.http.bulk_upsert_global_commands(harness.bot.application_id, commands[1:])
        await harness.restart()
        assert syncs(harness)[2:] == [commands]
