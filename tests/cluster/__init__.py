"""This folder is a package so that its cluster stops when its tests end."""
