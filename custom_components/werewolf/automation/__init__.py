"""What automations use: the actions, the events behind the triggers, and the blueprints."""
