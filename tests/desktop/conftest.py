pytest_plugins = ["e2e.conftest"]
