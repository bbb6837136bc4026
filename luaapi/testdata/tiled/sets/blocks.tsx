<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="blocks" tilewidth="32" tileheight="32" tilecount="3" columns="3">
 <image source="blocks.png" width="96" height="32"/>
 <tile id="1" type="fruit">
  <properties>
   <property name="kind" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
