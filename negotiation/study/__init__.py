"""From a study file to a manifest, to its jobs, to an estimate."""
