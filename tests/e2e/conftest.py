import pytest
from driver import App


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
