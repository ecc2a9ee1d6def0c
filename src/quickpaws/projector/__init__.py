"""The projector game: both games as a show for teams who share one screen. It has no I/O or clock.

Nothing is kept between requests. The page sends a setup, a seed and the teacher's steps so far, and
`play.scene_after` replays them.
"""
