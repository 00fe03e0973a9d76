import json
import runpy
import sys
import zlib

import pytest

from tablee.store import snapshots


@pytest.mark.parametrize("hidden", [{}, {"isal": None}], ids=["with isal", "without"])
def test_any_zlib_reads_a_snapshot_whichever_library_packed_it(monkeypatch, hidden):
    for name, module in hidden.items():
        monkeypatch.setitem(sys.modules, name, module)
    snapshot = {"names": ["Zoé"] * 5000}
    packed = runpy.run_path(snapshots.__file__)["packed"](snapshot)
    assert json.loads(zlib.decompress(packed)) == snapshot == snapshots.unpacked(packed)
    assert len(packed) < 5000
