"""Every screen's way in: the guest socket, the pages, the panel, the dashboard and casting."""
