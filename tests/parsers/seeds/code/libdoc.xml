<keywordspec name="Net" type="LIBRARY" format="ROBOT" specversion="5"><keywords><kw name="Close Port" lineno="3">
<arguments repr="port=1"><arg kind="POSITIONAL_OR_NAMED" repr="port=1"><name>port</name><default>1</default></arg></arguments>
<doc>Closes ``port``.</doc><shortdoc>Closes.</shortdoc></kw></keywords></keywordspec>
