"""The faraway link: a Cloudflare quick tunnel, which the program `cloudflared` keeps open."""
