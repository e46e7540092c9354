"""Saving and loading files."""

import codecs
import errno
import json
import os
import stat
import subprocess
import sys

import attrs
import pytest

import handandfoot as hf
from tests.formats.mutations import SAMPLES, sample

OLD = hf.Record(hf.new_game(seed=1))
NEW = hf.load(SAMPLES / "record.json")

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    hf.save(tmp_path / "game.json", OLD)
    return tmp_path / "game.json"


def assert_untouched(path):
    assert hf.load(path) == OLD
    assert list(path.parent.iterdir()) == [path]


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def test_a_save_replaces_the_last_one(path):
    hf.save(str(path), NEW)
    assert hf.load(str(path)) == NEW
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "edit",
    [
        bytes,
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), sort_keys=True).encode(),
    ],
    ids=["as saved", "in UTF-16", "reordered"],
)
def test_a_bare_record_never_replaces_a_room(path, edit):
    conceded = hf.online.Room(OLD, undo=False).end(conceded=0)[0]
    hf.save(path, conceded)
    path.write_bytes(edit(path.read_bytes()))
    with pytest.raises(hf.HandAndFootError, match=r"game\.json holds a room"):
        hf.save(path, hf.load(path))
    assert hf.online.Room.load(path) == conceded
    hf.save(path, hf.online.Room(NEW))
    assert hf.load(path) == NEW


@pytest.mark.parametrize("old", ["", "{", "[]", hf.to_json(OLD)])
def test_any_other_json_file_is_replaced(path, old):
    path.write_text(old)
    hf.save(path, NEW)
    assert hf.load(path) == NEW


def test_a_save_is_laid_out_for_reading(path):
    hf.save(path, NEW)
    text = path.read_text("ascii")
    assert json.loads(text) == hf.to_dict(NEW)
    assert text.startswith('{\n  "format": 1,\n  "type": "record",\n')
    assert '\n    "meld QC QD QH",\n' in text
    assert f'\n    "stock": {json.dumps([str(card) for card in NEW.game.stock])},\n' in text


def test_indenting_does_not_swell_a_deep_meta(path):
    meta = {"lists": [[]] * 10_000}
    for _ in range(29):
        meta = {"": meta}
    hf.save(path, OLD.with_meta(meta))
    assert path.stat().st_size < 60_000


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_what_an_editor_does_changes_nothing(path, encoding, newline):
    text = json.dumps(sample("record"), indent="\t", sort_keys=True, ensure_ascii=False)
    path.write_bytes(f"\n{text}\n\n".replace("\n", newline).encode(encoding))
    assert hf.load(path) == NEW
    assert hf.from_json(hf.Record, path.read_bytes()) == NEW


def test_text_that_kept_its_byte_order_mark_loads():
    assert hf.from_json(hf.Record, "\ufeff" + hf.to_json(OLD)) == OLD


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "there is no JSON"),
        (b'{"format": 1', "line 1, column 13: the JSON is cut off"),
        (codecs.BOM_UTF16_BE + b"\0{\0", "the file is cut off"),
        (b"\x81\x8d", "the file is cut off, or is not text"),
        (hf.to_json(OLD.game).encode(), "type: expected 'record' or 'room', not 'game'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named(path, data, message):
    path.write_bytes(data)
    with pytest.raises(hf.HandAndFootError) as caught:
        hf.load(path)
    assert str(caught.value).startswith(f"{path}: {message}")


def test_a_huge_file_is_refused(path):
    os.truncate(path, 40_000_000)
    with pytest.raises(hf.HandAndFootError, match="larger than the limit of 32,000,002 bytes"):
        hf.load(path)


def test_a_missing_file_or_folder_is_an_os_error(tmp_path):
    missing = tmp_path / "nowhere" / "game.json"
    for call in (lambda: hf.load(missing), lambda: hf.save(missing, OLD)):
        with pytest.raises(FileNotFoundError) as caught:
            call()
        assert caught.value.filename == str(missing)


def test_wrong_types_write_nothing(path):
    for call in (lambda: hf.save(path, OLD.game), lambda: hf.save(OLD, path), lambda: hf.load(3)):
        with pytest.raises(TypeError):
            call()
    assert_untouched(path)


def test_what_would_not_load_is_not_written(path):
    data = sample("record") | {"revision": 2**53 - 1}
    with pytest.raises(hf.HandAndFootError, match=r"was not saved, .*: revision: expected"):
        hf.save(path, hf.from_dict(hf.Record, data).undo())
    assert_untouched(path)


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace", "os.open"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_last_one(path, monkeypatch, step, error):
    monkeypatch.setattr(step, failing(error))
    with pytest.raises(type(error)):
        hf.save(path, NEW)
    assert_untouched(path)


def save_in_another_process(path, sabotage):
    start = "import os, sys, handandfoot as hf; new = hf.load(sys.argv[2])"
    command = [sys.executable, "-c", f"{start}; {sabotage}; hf.save(sys.argv[1], new)", path]
    return subprocess.run([*command, SAMPLES / "record.json"], capture_output=True, text=True)


@posix
def test_a_disk_that_fills_part_way_leaves_the_last_save(path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    result = save_in_another_process(path, limit)
    assert result.stderr.endswith(f"File too large: '{path}'\n")
    assert_untouched(path)


def test_a_crash_leaves_the_last_save(path):
    assert save_in_another_process(path, "os.fsync = lambda _: os._exit(9)").returncode == 9
    assert hf.load(path) == OLD


@posix
def test_the_data_is_synced_before_the_rename_and_the_folder_after(path, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fsync", lambda file: synced.append((os.fstat(file), hf.load(path))))
    hf.save(path, NEW)
    (file, before), (folder, after) = synced
    assert (file.st_ino, file.st_size, before) == (path.stat().st_ino, path.stat().st_size, OLD)
    assert (folder.st_ino, after) == (path.parent.stat().st_ino, NEW)


@posix
def test_a_folder_that_cannot_sync_is_no_error_but_a_failing_disk_is(path, monkeypatch):
    def fsync(file):
        if stat.S_ISDIR(os.fstat(file).st_mode):
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr("os.fsync", fsync)
    code = errno.EINVAL
    hf.save(path, NEW)
    assert hf.load(path) == NEW
    code = errno.EIO
    with pytest.raises(OSError, match="Input/output"):
        hf.save(path, OLD)


@posix
def test_a_new_file_is_private_and_an_old_one_keeps_its_permissions(path):
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o664)
    hf.save(path, NEW)
    assert stat.S_IMODE(path.stat().st_mode) == 0o664


@posix
@pytest.mark.parametrize("target", ["game.json", "not-yet.json"])
def test_a_link_is_followed(path, target):
    link = path.with_name("latest.json")
    link.symlink_to(target)
    hf.save(link, NEW)
    assert link.is_symlink()
    assert hf.load(path.with_name(target)) == NEW


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    path.chmod(0o400)
    if os.access(path, os.W_OK):  # the superuser may write anything
        monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(PermissionError):
        hf.save(path, NEW)
    assert_untouched(path)


@posix
def test_only_a_regular_file_is_replaced(tmp_path):
    with pytest.raises(IsADirectoryError):
        hf.save(tmp_path, OLD)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not a regular file"):
        hf.save(tmp_path / "pipe", OLD)
    assert (tmp_path / "pipe").is_fifo()


def test_the_longest_file_name_can_be_saved(tmp_path):
    hf.save(tmp_path / ("x" * 255), OLD)
    assert hf.load(tmp_path / ("x" * 255)) == OLD


def test_saving_replays_nothing(path, monkeypatch):
    monkeypatch.setattr("handandfoot._history.record.apply", None)
    hf.save(path, NEW)
    assert json.loads(path.read_text("ascii")) == hf.to_dict(NEW)


def test_a_history_from_an_impossible_start_is_not_written(path):
    start = attrs.evolve(OLD.game, pile=())
    with pytest.raises(
        hf.HandAndFootError, match=r"was not saved, .*: start: cards: .* is missing"
    ):
        hf.save(path, hf.Record(start).play(hf.Draw()))
    assert_untouched(path)


@pytest.mark.parametrize(
    ("limit", "message"), [("LONGEST_JSON", "longer than"), ("MOST_ACTIONS", "number of actions")]
)
def test_a_record_past_a_readers_limit_is_not_written(path, monkeypatch, limit, message):
    with monkeypatch.context() as patch, pytest.raises(hf.HandAndFootError, match=message):
        patch.setattr(f"handandfoot._files.save_files.{limit}", 10)
        hf.save(path, NEW)
    assert_untouched(path)
