"""Launch templates, instance types, images and volumes."""
