is_running: {}
is_night: {}
