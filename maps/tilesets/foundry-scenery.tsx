<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foundry-scenery" tilewidth="1120" tileheight="960" tilecount="26" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="154" height="671" source="foundry/stack.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="236" height="426" source="foundry/tank.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="274" height="505" source="foundry/furnace.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="644" height="617" source="foundry/crane.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="284" height="287" source="foundry/gear.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="196" height="181" source="foundry/pipes.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="96" height="168" source="foundry/vent.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="194" height="113" source="foundry/slag.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="202" height="84" source="foundry/railing.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="228" height="303" source="foundry/lamp.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="76" height="37" source="foundry/weeds.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="62" height="27" source="foundry/bolts.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="172" height="287" source="foundry/window.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="184" height="231" source="foundry/hanging-lamp.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="202" height="67" source="foundry/cable.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="870" height="945" source="foundry/blast-furnace.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="978" height="692" source="foundry/gantry-crane.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1120" height="740" source="foundry/great-gear.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="542" height="936" source="foundry/works-clock.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="850" height="744" source="foundry/ladle.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="696" height="960" source="foundry/chimneys.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="692" height="655" source="foundry/gas-holder.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1054" height="824" source="foundry/pit-head.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="346" height="582" source="foundry/row-house.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="283" source="foundry/door.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="60" height="138" source="foundry/letter-box.png"/>
 </tile>
</tileset>
