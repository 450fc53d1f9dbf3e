<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour-scenery" tilewidth="1388" tileheight="984" tilecount="46" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="452" height="454" source="harbour/cottage.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="606" height="529" source="harbour/terrace.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="560" height="614" source="harbour/inn.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="844" height="593" source="harbour/warehouse.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="946" height="984" source="harbour/lighthouse.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="286" height="935" source="harbour/clock-tower.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="736" height="588" source="harbour/crane.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="376" height="492" source="harbour/whale-arch.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1388" height="937" source="harbour/ship.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="756" height="592" source="harbour/wreck.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="516" height="505" source="harbour/trawler.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="248" height="154" source="harbour/dinghy.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="326" height="757" source="harbour/mast.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="156" height="239" source="harbour/buoy.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="104" height="235" source="harbour/pilings.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="282" height="250" source="harbour/net.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="182" height="195" source="harbour/anchor.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="178" height="118" source="harbour/capstan.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="122" height="139" source="harbour/barrels.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="186" height="102" source="harbour/lobster-pots.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="126" height="92" source="harbour/bollard.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="212" height="88" source="harbour/railing.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="158" height="323" source="harbour/lamp.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="396" height="288" source="harbour/lanterns.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="132" height="92" source="harbour/rock.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="76" height="56" source="harbour/gull.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="306" height="118" source="harbour/gulls.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="88" height="40" source="harbour/marram.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="52" height="54" source="harbour/thrift.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="74" height="35" source="harbour/shells.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="70" height="68" source="harbour/kelp.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="70" height="85" source="harbour/seaweed.png"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="70" height="178" source="harbour/long-seaweed.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="264" height="132" source="harbour/hanging-net.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="158" height="218" source="harbour/hanging-lamp.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="158" height="210" source="harbour/window.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="314" source="harbour/stalagmites.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="304" height="336" source="harbour/stalactites.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1092" height="760" source="harbour/mail-steamer.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="1084" height="894" source="harbour/dock-crane.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="490" height="809" source="harbour/buoy-tower.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="990" height="810" source="harbour/sea-fort.png"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="744" height="830" source="harbour/big-wheel.png"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="478" height="593" source="harbour/stilt-house.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="146" height="283" source="harbour/door.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="60" height="138" source="harbour/letter-box.png"/>
 </tile>
</tileset>
