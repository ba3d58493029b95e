<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ramparts" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="ramparts.png" width="128" height="16"/>
 <tile id="0" type="stone">
  <properties>
   <property name="cell" value="solid"/>
  </properties>
 </tile>
 <tile id="1" type="ledge">
  <properties>
   <property name="cell" value="ledge"/>
  </properties>
 </tile>
 <tile id="2" type="spikes">
  <properties>
   <property name="cell" value="spikes"/>
  </properties>
 </tile>
 <tile id="3" type="column"/>
 <tile id="4" type="wall"/>
</tileset>
