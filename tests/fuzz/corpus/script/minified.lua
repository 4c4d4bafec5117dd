local c,k<const> =CreateUnit,FourCC"hhou" --[==[ ]] ]==]
do function b(x,...) c(Player(1),k,1e2,-2,(3)) end end
local function a() for i=1,2 do k,y=i,{function() return [[s]] end} end repeat until b() t.x,u=1,c(p,1751543663,0,0,0) end
main=function() b() a() CreateDestructable(FourCC('LTlt'),1,2,3,1,0) s="\"" ..x:y[1] if s then goto e end ::e:: end
