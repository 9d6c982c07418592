import errno
import os
from typing import get_args

import pytest

from tools.domain.base import TripError
from tools.export.files import FORMATS, Format, render, write_exports
from tools.language.words import explain


def revised(plan):
    return plan.model_copy(update={"revision": plan.revision + 1, "title": "Revised"})


def contents(paths):
    return [path.read_bytes() for path in paths]


@pytest.mark.parametrize("name", ["japan", "beijing", "paris"])
async def test_every_format_is_written_and_nothing_else(trip, tmp_path, name):
    plan, folder = await trip(name), tmp_path / "new" / "旅行"
    paths = write_exports(plan, folder)
    assert get_args(Format) == (*FORMATS, "expenses")
    assert sorted(folder.iterdir()) == sorted(paths)
    assert contents(paths) == [render(plan, format).data for format in FORMATS]


def test_later_revision_replaces_its_own_files(plan, tmp_path):
    paths = write_exports(plan, tmp_path)
    assert write_exports(revised(plan), tmp_path) == paths
    assert contents(paths) == [render(revised(plan), format).data for format in FORMATS]


def test_earlier_revision_leaves_a_later_one_alone(plan, tmp_path):
    later = write_exports(revised(plan), tmp_path)
    before = contents(later)
    assert not set(write_exports(plan, tmp_path)) & set(later)
    assert contents(later) == before


@pytest.mark.parametrize("format", FORMATS)
def test_another_trip_with_the_same_file_name_is_kept(plan, tmp_path, format):
    other = revised(plan).model_copy(update={"trip_id": plan.trip_id[:6] + "zzzzzz"})
    [first], [second] = write_exports(plan, tmp_path, [format]), write_exports(other, tmp_path, [format])
    assert second.stem == f"{first.stem}-2"
    assert first.read_bytes() == render(plan, format).data
    assert write_exports(other, tmp_path, [format]) == [second]


def test_unrelated_file_folder_and_link_are_kept(plan, tmp_path):
    notes = tmp_path / render(plan, "text").filename
    notes.write_text("my notes")
    notes.with_stem(f"{notes.stem}-2").mkdir()
    notes.with_stem(f"{notes.stem}-3").symlink_to(tmp_path / "missing")
    assert write_exports(plan, tmp_path, ["text"]) == [notes.with_stem(f"{notes.stem}-4")]
    assert notes.read_text() == "my notes"


def test_full_disk_keeps_the_old_file_and_names_the_cause(plan, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = tmp_path / "out"
    paths = write_exports(plan, folder, ["json"])
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TripError) as caught:
        write_exports(revised(plan), folder, ["json"])
    assert "No space left" in explain(caught.value, "en")
    assert contents(folder.iterdir()) == contents(paths) == [render(plan, "json").data]


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_file_in_place_of_the_folder_is_a_plain_error(plan, tmp_path, folder):
    (tmp_path / "file").touch()
    with pytest.raises(TripError) as caught:
        write_exports(plan, tmp_path / folder, ["json"])
    assert "Name a folder" in explain(caught.value, "en")


def test_edited_id_and_city_cannot_leave_the_folder(plan, renamed, tmp_path):
    odd = renamed(plan, "../../x").model_copy(update={"trip_id": "../../y"})
    assert write_exports(odd, tmp_path, ["json"]) == [tmp_path / "x-y.json"]


@pytest.mark.parametrize("format", FORMATS)
def test_trip_with_nothing_planned_still_exports(plan, format):
    days = tuple(day.model_copy(update={"activities": ()}) for day in plan.itinerary)
    empty = plan.model_copy(update={"itinerary": days, "lodgings": (), "costs": (), "book_ahead": ()})
    assert (plan.title if format != "csv" else "Name") in render(empty, format).data.decode()
