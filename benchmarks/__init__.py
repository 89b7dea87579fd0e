"""Speed and strength, each measured beside a peer or baseline in the same run."""
