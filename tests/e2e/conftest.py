import pytest
from driver import App
from reader import Reader


@pytest.fixture
def app(tmp_path):
    app = App(tmp_path)
    yield app
    if app.process is not None:
        try:
            app.quit()
        finally:
            if app.process is not None:
                app.kill()


@pytest.fixture
def reader(app):
    # GTK warns whenever Orca asks where on the screen a widget is.
    app.environment["G_DEBUG"] = "fatal-criticals"
    reader = Reader(app.home)
    yield reader
    reader.stop()
