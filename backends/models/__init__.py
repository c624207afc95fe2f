"""Running a user's whole model, in this process or in a worker. A framework joins in by subclassing `model.Model`."""
