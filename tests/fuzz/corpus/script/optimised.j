globals
constant integer k='hhou'
rect r=null
real array xs
endglobals
function a takes nothing returns nothing
local player p=Player(PLAYER_NEUTRAL_PASSIVE)
local unit u=CreateUnit(p,$6E776774,- 64.,.5,270.)
call WaygateSetDestination(u,GetRectCenterX(r),GetRectCenterY(r))
call WaygateActivate(u,true) // On.
if(xs[0]==1)then
set p=null
loop
exitwhen true
endloop
endif
call CreateBlightedGoldmine(p,0x100,0100,0)
call BlzCreateDeadDestructableZWithSkinPitchRoll('LTlt',1,2,3,4,5,6,1.5,2,k)
endfunction
function main takes nothing returns nothing
set r=Rect(0,0,64,64)
call ExecuteFunc("a")
call a()
call TimerStart(t,1+2,false,function a)
debug return
endfunction
