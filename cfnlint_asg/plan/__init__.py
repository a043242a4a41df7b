"""Works out what a change to a template does to the running instances of each Auto Scaling group."""
