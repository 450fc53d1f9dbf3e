<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Spawn" color="#1fb85c">
 </objecttype>
 <objecttype name="Goal" color="#f2b705">
  <property name="parent" type="object" default="0"/>
 </objecttype>
 <objecttype name="Checkpoint" color="#14b8a6">
 </objecttype>
 <objecttype name="Gem" color="#e44fc8">
  <property name="parent" type="object" default="0"/>
 </objecttype>
 <objecttype name="Hazard" color="#e5322d">
  <property name="damage" type="float" default="100.0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="wait" type="float" default="0.0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="spin" type="float" default="0.0"/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="rail" type="bool" default="true"/>
  <property name="parent" type="object" default="0"/>
 </objecttype>
 <objecttype name="Solid" color="#64748b">
  <property name="material" type="string" propertytype="Material" default="stone"/>
  <property name="conveyor" type="float" default="0.0"/>
  <property name="smooth" type="bool" default="false"/>
 </objecttype>
 <objecttype name="OneWay" color="#a3835b">
  <property name="material" type="string" propertytype="Material" default="stone"/>
  <property name="conveyor" type="float" default="0.0"/>
  <property name="smooth" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Mover" color="#3b82f6">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="wait" type="float" default="0.0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="spin" type="float" default="0.0"/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="rail" type="bool" default="true"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
  <property name="conveyor" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="Seesaw" color="#8b5cf6">
  <property name="mass" type="float" default="2.0"/>
  <property name="limit" type="float" default="30.0"/>
  <property name="strength" type="string" default=""/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
 </objecttype>
 <objecttype name="Crate" color="#c2762b">
  <property name="mass" type="string" default=""/>
  <property name="hang" type="object" default="0"/>
  <property name="strength" type="string" default=""/>
  <property name="bounce" type="float" default="0.0"/>
  <property name="friction" type="string" default=""/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
 </objecttype>
 <objecttype name="Spring" color="#84cc16">
  <property name="power" type="float" default="30.0"/>
  <property name="parent" type="object" default="0"/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
 </objecttype>
 <objecttype name="Switch" color="#f97316">
  <property name="mass" type="float" default="0.5"/>
  <property name="latch" type="bool" default="false"/>
  <property name="hold" type="float" default="0.0"/>
  <property name="key" type="object" default="0"/>
  <property name="gems" type="float" default="0.0"/>
  <property name="parent" type="object" default="0"/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
 </objecttype>
 <objecttype name="Water" color="#2596d1">
  <property name="parent" type="object" default="0"/>
 </objecttype>
 <objecttype name="Frost" color="#8fd8ee">
 </objecttype>
 <objecttype name="Loop" color="#f59e0b">
 </objecttype>
 <objecttype name="Rival" color="#9f1239">
  <property name="range" type="float" default="8.0"/>
  <property name="damage" type="float" default="34.0"/>
 </objecttype>
 <objecttype name="Sign" color="#78716c">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="Waypoint" color="#6366f1">
  <property name="order" type="int" default="0"/>
 </objecttype>
 <objecttype name="Camera" color="#0ea5e9">
  <property name="zoom" type="float" default="1.0"/>
  <property name="offset_x" type="float" default="0.0"/>
  <property name="offset_y" type="float" default="0.0"/>
  <property name="lock" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Secret" color="#475569">
  <property name="material" type="string" propertytype="Material" default="stone"/>
  <property name="smooth" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Pin" color="#0f766e">
  <property name="limit" type="string" default=""/>
  <property name="motor" type="float" default="0.0"/>
  <property name="strength" type="string" default=""/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Rope" color="#a16207">
  <property name="stretch" type="float" default="0.0"/>
  <property name="strength" type="string" default=""/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="smooth" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Bridge" color="#92400e">
  <property name="strength" type="string" default=""/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
  <property name="smooth" type="bool" default="false"/>
 </objecttype>
 <objecttype name="Breakable" color="#b45f5f">
  <property name="strength" type="float" default="32.0"/>
  <property name="crumble" type="string" default=""/>
  <property name="regrow" type="string" default=""/>
  <property name="material" type="string" propertytype="Material" default="stone"/>
 </objecttype>
 <objecttype name="Wind" color="#5eb6c9">
  <property name="force" type="float" default="80.0"/>
  <property name="switch" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="invert" type="bool" default="false"/>
  <property name="parent" type="object" default="0"/>
 </objecttype>
 <objecttype name="Trigger" color="#fb923c">
  <property name="latch" type="bool" default="false"/>
  <property name="hold" type="float" default="0.0"/>
  <property name="gems" type="float" default="0.0"/>
 </objecttype>
</objecttypes>
