<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="streets" tilewidth="16" tileheight="16" tilecount="15" columns="8">
 <image source="streets.png" width="128" height="32"/>
 <tile id="0" type="paving"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="1" type="road"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="2" type="flags"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="3" type="grass"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="4" type="path"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="5" type="soil"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="6" type="steps"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="7" type="boards"><properties><property name="cell" value="open"/></properties></tile>
 <tile id="8" type="water"><properties><property name="cell" value="low"/></properties></tile>
 <tile id="9" type="wall"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="10" type="hedge"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="11" type="woods"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="12" type="roofs"><properties><property name="cell" value="solid"/></properties></tile>
 <tile id="13" type="railing"><properties><property name="cell" value="low"/></properties></tile>
 <tile id="14" type="barrier"><properties><property name="cell" value="solid"/></properties></tile>
</tileset>
