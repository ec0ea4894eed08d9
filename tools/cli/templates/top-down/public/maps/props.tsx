<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="80" tileheight="72" tilecount="12" columns="0">
 <tile id="0" x="0" y="0" width="48" height="56">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="18" y="44" width="12" height="10"/></objectgroup>
 </tile>
 <tile id="1" x="48" y="0" width="48" height="56">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="18" y="44" width="12" height="10"/></objectgroup>
 </tile>
 <tile id="2" x="96" y="0" width="32" height="56">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="10" y="44" width="12" height="10"/></objectgroup>
 </tile>
 <tile id="3" x="128" y="0" width="24" height="20">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="5" y="8" width="14" height="10"/></objectgroup>
 </tile>
 <tile id="4" x="152" y="0" width="16" height="16">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="1" y="4" width="14" height="10"/></objectgroup>
 </tile>
 <tile id="5" x="168" y="0" width="80" height="72">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="10" y="32" width="60" height="38"/></objectgroup>
 </tile>
 <tile id="6" x="248" y="0" width="16" height="16">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="0" y="6" width="16" height="8"/></objectgroup>
 </tile>
 <tile id="7" x="264" y="0" width="16" height="32">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="5" y="24" width="6" height="6"/></objectgroup>
 </tile>
 <tile id="8" x="280" y="0" width="16" height="32">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="1" y="20" width="14" height="10"/></objectgroup>
 </tile>
 <tile id="9" x="296" y="0" width="16" height="32">
  <image source="props.png" width="344" height="72"/>
  <objectgroup><object id="1" x="1" y="20" width="14" height="10"/></objectgroup>
 </tile>
 <tile id="10" x="312" y="0" width="16" height="16">
  <image source="props.png" width="344" height="72"/>
 </tile>
 <tile id="11" x="328" y="0" width="16" height="16">
  <image source="props.png" width="344" height="72"/>
 </tile>
</tileset>
