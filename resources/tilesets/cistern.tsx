<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cistern" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="tower.png" width="128" height="32"/>
 <tile id="0" type="floor"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="1" type="wall"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="2" type="water"><properties><property name="cell" value="low"/></properties></tile>
 <tile id="3" type="carpet"/>
 <tile id="4" type="bridge"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="5" type="paving"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="6" type="boards"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="7" type="pit"><properties><property name="cell" value="pit"/></properties></tile>
 <tile id="8" type="false_wall"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="9" type="sanctuary"><properties><property name="cell" value="safe"/></properties></tile>
</tileset>
