<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/undercroft/Undercroft">
    <file>runner</file>
    <file>crash-report.c</file>
  </gresource>
</gresources>
