<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-careen-pack">
    <comment>Careen level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="careen"/>
    <glob pattern="*.careen"/>
  </mime-type>
  <mime-type type="application/x-careen-replay">
    <comment>Careen replay</comment>
    <icon name="careen"/>
    <!-- Other games' files end in .replay too, so ours are known by their first bytes. -->
    <magic>
      <match type="string" offset="0" value="CAREEN-REPLAY"/>
    </magic>
  </mime-type>
</mime-info>
