"""The audit behind the kills does fail on a server that answers before it stores, or forgets a move's id."""

from contextlib import closing

import msgspec
import pytest
from ledger import People, audit
from rig import Line, seat
from table_client import eventually


@pytest.mark.parametrize(("fault", "found"), [("hasty", "lost"), ("forgetful", "twice")])
def test_a_planted_fault_is_found(server, fault, found):
    with closing(Line(server.port)) as line:
        people = People(server.port, seat(line, "fourberies", 3), by_socket=True, seed=1)
    append = server.store.append

    async def faulty(entry, pack=None):
        if fault == "forgetful":
            await append(msgspec.structs.replace(entry, receipt=None), pack)

    server.store.append = faulty
    people.start()
    eventually(lambda: people.account.moves)
    server.restart()
    eventually(lambda: people.account.wrongs)
    people.join()
    assert found in {wrong.partition(":")[0] for wrong in audit(server.database_url, people.account)[0]}
