"""What the nodes of a site share beside the database: change notifications and the time."""
