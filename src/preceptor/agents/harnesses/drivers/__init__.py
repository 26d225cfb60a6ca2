"""Each runs in its harness's own environment. Preceptor never imports them."""
