"""The installed app needs neither its sources nor its build folder."""

import shutil
from pathlib import Path

import pytest
from driver import APP_ID, korean, run

TOP = Path(__file__).parents[2]
INSTALLED = f"""
    bin/yutnori-cli share/applications/{APP_ID}.desktop share/metainfo/{APP_ID}.metainfo.xml
    share/mime/packages/{APP_ID}.xml share/glib-2.0/schemas/{APP_ID}.gschema.xml
    share/icons/hicolor/scalable/apps/{APP_ID}.svg
    share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg
    share/help/C/yutnori/index.page share/help/ko/yutnori/index.page
    share/help/ko/yutnori/figures/moving.svg share/man/man6/yutnori.6 share/man/man6/yutnori-cli.6
""".split()


def get_sources(work):
    """A release's tarball, which is made from a clone, and so shows that both are whole."""
    run("git", "clone", "--quiet", TOP.as_uri(), work / "clone")
    run("meson", "setup", work / "dist", work / "clone")
    run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats", "gztar")
    shutil.unpack_archive(next(work.glob("dist/meson-dist/*.tar.gz")), work / "unpacked")
    return next(work.glob("unpacked/*"))


@pytest.mark.skipif(not (TOP / ".git").exists(), reason="these sources are not a git checkout")
def test_a_lesson_and_a_game_in_korean(app, tmp_path):
    work, prefix = tmp_path / "work", tmp_path / "any prefix"
    options = [f"--prefix={prefix}", "--buildtype=plain", "-Dtests=false", f"-Dapp_id={APP_ID}"]
    sources = get_sources(work)
    run("meson", "setup", *options, work / "build", sources)
    run("meson", "install", "-C", work / "build")
    shutil.rmtree(work)
    assert [name for name in INSTALLED if not (prefix / name).is_file()] == []

    app.program = prefix / "bin/yutnori"
    for name in ("GSETTINGS_SCHEMA_DIR", "YUTNORI_LOCALE_DIR", "YUTNORI_HELP_DIR"):
        del app.environment[name]
    app.start("--language", "ko", "--lesson", "stacking")
    app.press(korean("Show Me"))
    app.see(korean("Now you"))
    app.key("ctrl+n")
    app.press(korean("Start Game"))
    app.see(korean("Your turn!"))
    app.key(*["space", "Return"] * 12)
    app.see("파랑이 ")
