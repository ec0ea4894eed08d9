<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="6">
 <image source="tiles.png" width="96" height="64"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="slope-up"/>
 <tile id="7" type="slope-down"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="thin"/>
 <tile id="13" type="spikes"/>
 <tile id="19" type="hero"/>
 <tile id="20" type="coin"/>
 <tile id="21" type="flag"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="700"/>
   <frame tileid="18" duration="500"/>
  </animation>
 </tile>
</tileset>
