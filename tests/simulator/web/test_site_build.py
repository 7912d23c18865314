import json

import pytest

from simulator.web.build import HERE, build, make_server


def test_without_node_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(OSError, match=r"install Node\.js"):
        build(tmp_path / "web")
    assert list(tmp_path.iterdir()) == []


def test_the_server_listens_on_loopback_and_names_a_busy_port(tmp_path):
    with make_server(tmp_path, 0) as server:
        host, port = server.server_address
        assert host == "127.0.0.1"
        with pytest.raises(OSError, match=f"port {port} .* --port"):
            make_server(tmp_path, port)


def test_the_runtime_is_pinned_by_its_hash_and_not_to_a_registry():
    lock = (HERE / "package-lock.json").read_text()
    project, runtime = json.loads(lock)["packages"].values()
    assert list(project["dependencies"].values()) == [runtime["version"]]
    assert runtime["integrity"].startswith("sha512-")
    assert "://" not in lock
