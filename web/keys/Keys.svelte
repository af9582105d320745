<p>Keys</p>
