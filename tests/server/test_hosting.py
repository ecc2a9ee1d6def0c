"""The files under deploy/ and the commands in docs/hosting-server.md, run for real."""

import asyncio
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urljoin

import pytest
from yarl import URL

from quickpaws.classroom.copies.envelope import MAX_COPY
from quickpaws.server.config import MAX_UPLOAD
from quickpaws.server.transport.http import qr_response
from tests.support.copies import history, upload, written
from tests.support.paths import ROOT
from tests.support.site import running, visiting
from tools.harness.server import Server, free_port
from tools.harness.waiting import eventually

MANUAL = (ROOT / "docs" / "hosting-server.md").read_text(encoding="utf-8")

BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
NGINX = f"""
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {" ".join(f"{name}_temp_path {name};" for name in BUFFERS)}
    include site.conf;
}}
"""


@asynccontextmanager
async def nginx(folder, port, upstream):
    """Run the shipped configuration with only its ports and certificate changed."""
    program = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    assert program, "nginx is not installed"
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy" / "nginx.conf").read_text(encoding="utf-8")
    for shipped, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:7297": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/example.org": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(NGINX)
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])

    def is_listening():
        assert process.poll() is None, "nginx has exited"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        await eventually(is_listening)
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.kill()
        process.wait()


@pytest.mark.programs
@pytest.mark.parametrize("flag", ["trust_proxy", "public_url"])
async def test_behind_nginx_with_tls_under_a_sub_path(tmp_path, data, flag):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    home = f"{origin}/games/"
    async with (
        running(data, **{flag: home if flag == "public_url" else True}) as direct,
        nginx(tmp_path, port, URL(direct.url).port) as trust,
        visiting(home.rstrip("/"), ssl=trust) as site,
    ):
        forged = {"X-Forwarded-Host": "other.example", "X-Forwarded-Prefix": "/other"}
        site.session.headers.update({"Origin": origin, **forged})
        table = await site.new_table()
        code = table["code"]
        assert table["url"] == f"{home}t/{code}"
        picture = await site.ask(f"/api/tables/{code}/qr.svg")
        assert picture.body == qr_response(URL(table["url"])).body

        typed = f"/t/{code[:3].lower()}%20{code[3:]}"
        for path, lands in {"": home, typed: table["url"]}.items():
            page = await site.ask(path)
            base, *files = re.findall(r'(?:href|src)="(.*?)"', page.body.decode())
            assert (str(page.url), urljoin(lands, base)) == (lands, home)
            assert f"wss://127.0.0.1:{port}" in page.headers["Content-Security-Policy"]
            assert {(await site.ask(f"/{file}")).status for file in files} == {200}

        async with site.seated(table):
            await site.finished(table)
        too_large = await site.ask("/api/replay", "POST", data=b" " * (MAX_UPLOAD + 1))
        assert "limit" in too_large.data["error"]
        for query in ("", "?again"):
            assert (await upload(site, written(history()), query)).status == 201
        assert (await upload(site, bytes(MAX_COPY))).data["cause"] == "copy-foreign"
        assert (await site.ask("/metrics")).status == 403


def test_the_service_files_command_and_settings_start_a_server(tmp_path):
    unit = (ROOT / "deploy" / "quickpaws.service").read_text(encoding="utf-8")
    settings = dict(re.findall(r"^Environment=(\w+)=(.*)$", unit, re.MULTILINE))
    _, *words = shlex.split(re.search(r"^ExecStart=(.*)$", unit, re.MULTILINE)[1])
    assert settings["QUICKPAWS_HOST"] == "127.0.0.1"
    port = free_port()
    settings |= {"QUICKPAWS_DATA": str(tmp_path / "state"), "QUICKPAWS_PORT": str(port)}
    server = Server(tmp_path, port=port, env={**os.environ, **settings})
    server.command = [sys.executable, "-m", "quickpaws", *words]

    with server:
        _, made = server.request("/api/tables", {"game": "eeek"}, {"X-Forwarded-Proto": "https"})

    assert b'"https://' in made
    assert (tmp_path / "state" / "quickpaws.sqlite3").exists()


@pytest.mark.posix
async def test_a_backup_made_during_play_is_restored_over_a_crash(tmp_path):
    section = MANUAL.partition("## Backup and restore")[2].partition("\n## ")[0]
    backup, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)

    async def shell(script):
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        settings = {"cwd": tmp_path, "env": {"PATH": path, "DATA": str(server.data)}}
        await asyncio.to_thread(subprocess.run, ["sh", "-ec", script], check=True, **settings)

    with Server(tmp_path / "my games", speed=100) as server:
        async with visiting(server.url, force_close=True) as site:
            table = await site.new_table()
            async with site.seated(table) as (ana, _):
                await ana.until(lambda: ana.play["step"] > 2)
                seen = ana.play["step"]
                await shell(backup)
                later = await site.new_table()
                server.kill()

                await shell(restore)
                await asyncio.to_thread(server.start)

                assert (await site.describe(table))["actions"] >= seen
                assert (await site.ask(f"/api/tables/{later['code']}")).status == 404
                await site.finished(table)


async def test_the_manual_lists_every_metric(site):
    served = re.findall(r"^(quickpaws_\w+) ", (await site.ask("/metrics")).body.decode(), re.M)

    assert set(served) == set(re.findall(r"`(quickpaws_\w+)`", MANUAL))
