"""A face-up pile beside each seat, all close enough to take in at a glance."""
