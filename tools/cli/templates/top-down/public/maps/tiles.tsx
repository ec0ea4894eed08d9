<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="tiles.png" width="256" height="208"/>
 <tile id="0" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="0" duration="300"/><frame tileid="107" duration="300"/><frame tileid="108" duration="300"/><frame tileid="109" duration="300"/></animation></tile>
 <tile id="1" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="1" duration="300"/><frame tileid="110" duration="300"/><frame tileid="111" duration="300"/><frame tileid="112" duration="300"/></animation></tile>
 <tile id="2" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="2" duration="300"/><frame tileid="113" duration="300"/><frame tileid="114" duration="300"/><frame tileid="115" duration="300"/></animation></tile>
 <tile id="3" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="3" duration="300"/><frame tileid="116" duration="300"/><frame tileid="117" duration="300"/><frame tileid="118" duration="300"/></animation></tile>
 <tile id="4" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="4" duration="300"/><frame tileid="119" duration="300"/><frame tileid="120" duration="300"/><frame tileid="121" duration="300"/></animation></tile>
 <tile id="5" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="5" duration="300"/><frame tileid="122" duration="300"/><frame tileid="123" duration="300"/><frame tileid="124" duration="300"/></animation></tile>
 <tile id="6" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="6" duration="300"/><frame tileid="125" duration="300"/><frame tileid="126" duration="300"/><frame tileid="127" duration="300"/></animation></tile>
 <tile id="7" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="7" duration="300"/><frame tileid="128" duration="300"/><frame tileid="129" duration="300"/><frame tileid="130" duration="300"/></animation></tile>
 <tile id="8" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="8" duration="300"/><frame tileid="131" duration="300"/><frame tileid="132" duration="300"/><frame tileid="133" duration="300"/></animation></tile>
 <tile id="9" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="9" duration="300"/><frame tileid="134" duration="300"/><frame tileid="135" duration="300"/><frame tileid="136" duration="300"/></animation></tile>
 <tile id="10" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="10" duration="300"/><frame tileid="137" duration="300"/><frame tileid="138" duration="300"/><frame tileid="139" duration="300"/></animation></tile>
 <tile id="11" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="11" duration="300"/><frame tileid="140" duration="300"/><frame tileid="141" duration="300"/><frame tileid="142" duration="300"/></animation></tile>
 <tile id="12" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="12" duration="300"/><frame tileid="143" duration="300"/><frame tileid="144" duration="300"/><frame tileid="145" duration="300"/></animation></tile>
 <tile id="13" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="13" duration="300"/><frame tileid="146" duration="300"/><frame tileid="147" duration="300"/><frame tileid="148" duration="300"/></animation></tile>
 <tile id="14" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="14" duration="300"/><frame tileid="149" duration="300"/><frame tileid="150" duration="300"/><frame tileid="151" duration="300"/></animation></tile>
 <tile id="15" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="15" duration="300"/><frame tileid="152" duration="300"/><frame tileid="153" duration="300"/><frame tileid="154" duration="300"/></animation></tile>
 <tile id="16" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="16" duration="300"/><frame tileid="155" duration="300"/><frame tileid="156" duration="300"/><frame tileid="157" duration="300"/></animation></tile>
 <tile id="17" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="17" duration="300"/><frame tileid="158" duration="300"/><frame tileid="159" duration="300"/><frame tileid="160" duration="300"/></animation></tile>
 <tile id="18" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="18" duration="300"/><frame tileid="161" duration="300"/><frame tileid="162" duration="300"/><frame tileid="163" duration="300"/></animation></tile>
 <tile id="19" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="19" duration="300"/><frame tileid="164" duration="300"/><frame tileid="165" duration="300"/><frame tileid="166" duration="300"/></animation></tile>
 <tile id="20" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="20" duration="300"/><frame tileid="167" duration="300"/><frame tileid="168" duration="300"/><frame tileid="169" duration="300"/></animation></tile>
 <tile id="21" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="21" duration="300"/><frame tileid="170" duration="300"/><frame tileid="171" duration="300"/><frame tileid="172" duration="300"/></animation></tile>
 <tile id="22" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="22" duration="300"/><frame tileid="173" duration="300"/><frame tileid="174" duration="300"/><frame tileid="175" duration="300"/></animation></tile>
 <tile id="23" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="23" duration="300"/><frame tileid="176" duration="300"/><frame tileid="177" duration="300"/><frame tileid="178" duration="300"/></animation></tile>
 <tile id="24" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="24" duration="300"/><frame tileid="179" duration="300"/><frame tileid="180" duration="300"/><frame tileid="181" duration="300"/></animation></tile>
 <tile id="25" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="25" duration="300"/><frame tileid="182" duration="300"/><frame tileid="183" duration="300"/><frame tileid="184" duration="300"/></animation></tile>
 <tile id="26" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="26" duration="300"/><frame tileid="185" duration="300"/><frame tileid="186" duration="300"/><frame tileid="187" duration="300"/></animation></tile>
 <tile id="27" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="27" duration="300"/><frame tileid="188" duration="300"/><frame tileid="189" duration="300"/><frame tileid="190" duration="300"/></animation></tile>
 <tile id="28" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="28" duration="300"/><frame tileid="191" duration="300"/><frame tileid="192" duration="300"/><frame tileid="193" duration="300"/></animation></tile>
 <tile id="29" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="29" duration="300"/><frame tileid="194" duration="300"/><frame tileid="195" duration="300"/><frame tileid="196" duration="300"/></animation></tile>
 <tile id="30" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="30" duration="300"/><frame tileid="197" duration="300"/><frame tileid="198" duration="300"/><frame tileid="199" duration="300"/></animation></tile>
 <tile id="31" type="water"><properties><property name="collisionMask" type="int" value="1"/></properties><animation><frame tileid="31" duration="300"/><frame tileid="200" duration="300"/><frame tileid="201" duration="300"/><frame tileid="202" duration="300"/></animation></tile>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="102"><animation><frame tileid="102" duration="600"/><frame tileid="203" duration="600"/></animation></tile>
 <tile id="103"><animation><frame tileid="103" duration="600"/><frame tileid="204" duration="600"/></animation></tile>
 <wangsets>
  <wangset name="pond" type="corner" tile="15">
   <wangcolor name="pond" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="31">
   <wangcolor name="pool" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="47">
   <wangcolor name="path" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="hill" type="corner" tile="63">
   <wangcolor name="hill" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock" type="corner" tile="79">
   <wangcolor name="rock" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
