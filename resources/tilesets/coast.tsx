<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="coast" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="coast.png" width="128" height="16"/>
 <tile id="0" type="track">
  <properties>
   <property name="cell" value="solid"/>
  </properties>
 </tile>
</tileset>
