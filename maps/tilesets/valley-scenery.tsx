<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="valley-scenery" tilewidth="1192" tileheight="943" tilecount="32" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="378" height="491" source="valley/oak.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="374" height="491" source="valley/maple.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="206" height="422" source="valley/birch.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="98" height="408" source="valley/cypress.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="192" height="109" source="valley/bush.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="132" height="98" source="valley/rock.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="428" height="473" source="valley/house.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="524" height="706" source="valley/windmill.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="167" source="valley/haystack.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="204" height="78" source="valley/fence.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="228" height="303" source="valley/lamp.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="76" height="35" source="valley/grass.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="66" height="54" source="valley/tall-grass.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="72" height="59" source="valley/daisies.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="72" height="61" source="valley/clover.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="76" height="111" source="valley/vine.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="70" height="210" source="valley/long-vine.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="314" source="valley/stalagmites.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="336" source="valley/stalactites.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="184" height="231" source="valley/hanging-lamp.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="132" height="133" source="valley/mushrooms.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="612" height="897" source="valley/tall-windmill.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="776" height="692" source="valley/post-office.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="900" height="636" source="valley/water-mill.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1002" height="915" source="valley/great-oak.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1192" height="748" source="valley/viaduct.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="824" height="943" source="valley/bell-tower.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="852" height="600" source="valley/hay-barn.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1024" height="497" source="valley/standing-stones.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="384" height="473" source="valley/thatched-cottage.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="283" source="valley/door.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="60" height="138" source="valley/letter-box.png"/>
 </tile>
</tileset>
