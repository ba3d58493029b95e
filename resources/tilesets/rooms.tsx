<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rooms" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="rooms.png" width="128" height="16"/>
 <tile id="0" type="boards"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="1" type="tiles"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="2" type="slabs"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="3" type="earth"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="4" type="rug"/>
 <tile id="5" type="stone"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="6" type="plaster"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="7" type="dark"><properties><property name="cell" value="solid"/></properties></tile>
</tileset>
