<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="glacier-scenery" tilewidth="1100" tileheight="874" tilecount="29" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="180" height="388" source="glacier/fir.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="260" height="548" source="glacier/tall-fir.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="88" height="203" source="glacier/sapling.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="174" height="342" source="glacier/larch.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="404" height="435" source="glacier/cabin.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="91" source="glacier/rock.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="82" height="102" source="glacier/cairn.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="216" height="222" source="glacier/serac.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="332" height="246" source="glacier/bunting.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="204" height="78" source="glacier/fence.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="228" height="303" source="glacier/lamp.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="164" height="51" source="glacier/drift.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="66" height="42" source="glacier/sedge.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="88" height="71" source="glacier/icicles.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="88" height="91" source="glacier/long-icicles.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="314" source="glacier/stalagmites.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="336" source="glacier/stalactites.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="184" height="231" source="glacier/hanging-lamp.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1036" height="830" source="glacier/frozen-ship.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="876" height="691" source="glacier/observatory.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="874" height="612" source="glacier/mammoth.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="970" height="858" source="glacier/cable-car.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="758" height="874" source="glacier/frozen-waterfall.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="708" height="706" source="glacier/mountain-hut.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1100" height="740" source="glacier/ice-arch.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="904" height="836" source="glacier/summit-beacon.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="338" height="326" source="glacier/igloo.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="283" source="glacier/door.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="60" height="138" source="glacier/letter-box.png"/>
 </tile>
</tileset>
