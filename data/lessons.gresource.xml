<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dovetail/Dovetail">
    <file>lessons/3-perfect-shuffles.dovetail</file>
  </gresource>
</gresources>
