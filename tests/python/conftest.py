import os

# The tests must not find the databases of whoever runs them.
os.environ.update(TILEBASE_PATH="", XDG_DATA_HOME="/nonexistent", XDG_DATA_DIRS="/nonexistent")
