"""The twelve animals. Each map has two pictures side by side: quiet, and making a noise."""

from typing import NamedTuple


class Animal(NamedTuple):
    dark: str
    """The paints that stay dark where there is no colour. Every other is lit."""
    pixel_map: str


WIDTH, HEIGHT = 13, 14
ANIMALS = {
    "duck": Animal("kG", """
        .....gggg.... .....gggg....
        ....gggggg... ....gggggg...
        ....gggkgg... ....gggkgg.oo
        ....gggkggooo ....gggkgooo.
        ....ggggggoo. ....gggggr...
        .....gggg.... .....ggggooo.
        g.....ggg.... g.....ggg..oo
        gg..ggggggg.. gg..ggggggg..
        gggggggggggg. gggggggggggg.
        ggGggggGgggg. ggGggggGgggg.
        gggGGGGggggg. gggGGGGggggg.
        .gggggggggg.. .gggggggggg..
        y.gggggggg.y. y.gggggggg.y.
        .yyyyyyyyyy.y .yyyyyyyyyy.y
    """),
    "dog": Animal("kh", """
        ...ooowooo... ...ooowooo...
        .hhooowooohh. .hhooowooohh.
        hhhooowooohhh hhhooowooohhh
        hhhooowooohhh hhhooowooohhh
        hhhokowokohhh hhhokowokohhh
        hhhokowokohhh hhhokowokohhh
        hhhoowwwoohhh hhhoowwwoohhh
        hhhowwwwwohhh hhhowwwwwohhh
        hh.wwkkkww.hh hh.wwkkkww.hh
        .h.wwwkwww.h. .h.wwwkwww.h.
        ...wkwkwkw... ...wkkkkkw...
        ...wwkkkww... ...wkrrrkw...
        ....wwrww.... ...wkrrrkw...
        ......r...... ....wwwww....
    """),
    "elephant": Animal("kY", """
        .yy.......yy. .yy.......yy.
        yyyy.yyy.yyyy yyyy.yyy.yyyy
        yppYyyyyyYppy yppYyyyyyYppy
        yppYyyyyyYppy yppYyyyyyYppy
        yppYkyyykYppy yppYkyyykYppy
        yppYkyyykYppy yppYkyyykYppy
        yppYyyyyyYppy yppYyyyyyYppy
        yyyYyyyyyYyyy yyyYyyyyyYyyy
        .yy.wyyyw.yy. .yy.wyyyw..yy
        ...wwyyyww... ...wryyyy..yy
        ...w.yyy.w... ...wrryyyyyyy
        .....yyy...y. ....rr.yyyyy.
        .....yyyy.yy. .............
        ......yyyyy.. .............
    """),
    "monkey": Animal("kh", """
        ......h...... ......h......
        ....hhhhh.... ....hhhhh....
        ...hhhhhhh... ...hhhhhhh...
        ..hhhhhhhhh.. ..hhhhhhhhh..
        hhhssshssshhh hhhssshssshhh
        sshskssskshss sshskssskshss
        sshskssskshss sshskssskshss
        hhhssssssshhh hhhssssssshhh
        ..hhskskshh.. ..hhskskshh..
        ..hsssssssh.. ..hsssssssh..
        ..hsksssksh.. ..hsskkkssh..
        ..hsskkkssh.. ..hsskrkssh..
        ...hsssssh... ...hskkksh...
        ....hhhhh.... ....hsssh....
    """),
    "cat": Animal("kO", """
        .o.........o. .o.........o.
        .oo.......oo. .oo.......oo.
        .opo.....opo. .opo.....opo.
        .oppoOoOoppo. .oppoOoOoppo.
        .ooooOoOoooo. .ooooOoOoooo.
        .ooooooooooo. .ooooooooooo.
        .olkoooooklo. .olkoooooklo.
        .olkoooooklo. .olkoooooklo.
        wwoowwpwwooww wwoowwpwwooww
        .oowwwkwwwoo. .oowwwkwwwoo.
        wwowkkwkkwoww wwowwkkkwwoww
        ..owwwwwwwo.. ..owwkrkwwo..
        ...oowwwoo... ...owkkkwo...
        ............. .....www.....
    """),
    "cow": Animal("kK", """
        ..g.......g.. ..g.......g..
        ..gg.....gg.. ..gg.....gg..
        ...kkkwwww... ...kkkwwww...
        kkkkkkwwwwwww kkkkkkwwwwwww
        kpkkkkwwwwwpw kpkkkkwwwwwpw
        ..kkwkwwkww.. ..kkwkwwkww..
        ..kkwkwwkww.. ..kkwkwwkww..
        ..wkkwwwwww.. ..wkkwwwwww..
        ..ppppppppp.. ..ppppppppp..
        .ppppppppppp. .pppkpppkppp.
        .pppkpppkppp. .ppppppppppp.
        .ppppppppppp. .pppkkkkkppp.
        ..ppPPPPPpp.. ..ppkrrrkpp..
        ...ppppppp... ...ppppppp...
    """),
    "pig": Animal("kP", """
        PP.........PP PP.........PP
        PPP.......PPP PPP.......PPP
        PPPpppppppPPP PPPpppppppPPP
        .PpppppppppP. .PpppppppppP.
        .ppppppppppp. .ppppppppppp.
        pppkpppppkppp pppkpppppkppp
        pppkpppppkppp pppkpppppkppp
        ppppPPPPPpppp ppppPPPPPpppp
        pppPpkpkpPppp pppPpkpkpPppp
        pppPpkpkpPppp pppPpkpkpPppp
        ppppPPPPPpppp ppppPPPPPpppp
        .ppppppppppp. .ppppkkkpppp.
        ..ppppppppp.. ..pppkrkppp..
        ....ppppp.... ....ppppp....
    """),
    "sheep": Animal("kH", """
        ...ww.w.ww... ...ww.w.ww...
        .wwwwwwwwwww. .wwwwwwwwwww.
        .wwwwwwwwwww. .wwwwwwwwwww.
        wwwwwwwwwwwww wwwwwwwwwwwww
        wwwwHwwwHwwww wwwwHwwwHwwww
        HHHHHHHHHHHHH HHHHHHHHHHHHH
        HHwHwkHkwHwHH HHwHwkHkwHwHH
        wwwHwkHkwHwww wwwHwkHkwHwww
        .wwHHHHHHHww. .wwHHHHHHHww.
        wwwHHHHHHHwww wwwHHHHHHHwww
        wwwwHHpHHwwww wwwwHHpHHwwww
        .wwwHHHHHwww. .wwwHrrrHwww.
        .wwwwwwwwwww. .wwwHrrrHwww.
        ...ww.w.ww... ...wwHHHww...
    """),
    "owl": Animal("kh", """
        h...........h h...........h
        hh.........hh hh.........hh
        hhhhhhhhhhhhh hhhhhhhhhhhhh
        hhwwwhhhwwwhh hhwwwhhhwwwhh
        hwwwwwhwwwwwh hwwwwwhwwwwwh
        hwwkkwhwkkwwh hwwkkwhwkkwwh
        hwwkkwgwkkwwh hwwkkwgwkkwwh
        hhwwwgggwwwhh hhwwwgkgwwwhh
        hhhhhhghhhhhh hhhhhgkghhhhh
        hhhssssssshhh hhhsssgssshhh
        hhsshssshsshh hhsshssshsshh
        .hsssSsSsssh. .hsssSsSsssh.
        ..hsssssssh.. ..hsssssssh..
        ...gg...gg... ...gg...gg...
    """),
    "frog": Animal("kL", """
        ............. .............
        .lll.....lll. .lll.....lll.
        lwwwl...lwwwl lwwwl...lwwwl
        lwkkl...lkkwl lwkkl...lkkwl
        lwkklllllkkwl lwkklllllkkwl
        .lllllllllll. .lllllllllll.
        lllllLlLlllll lllllLlLlllll
        lllllllllllll lllllllllllll
        lklllllllllkl lkkkkkkkkkkkl
        llkkkkkkkkkll llkkrrrrrkkll
        .lllllllllll. .llkrrrrrkll.
        ..lgggggggl.. ..lllrrrlll..
        .llgggggggll. .llgggggggll.
        lll.ll.ll.lll lll.ll.ll.lll
    """),
    "mouse": Animal("kp", """
        .vvv.....vvv. .vvv.....vvv.
        vpppv...vpppv vpppv...vpppv
        vpppv...vpppv vpppv...vpppv
        vpppv...vpppv vpppv...vpppv
        vpppvvvvvpppv vpppvvvvvpppv
        .vvvvvvvvvvv. .vvvvvvvvvvv.
        ...vkvvvkv... ...vkvvvkv...
        ...vkvvvkv... ...vkvvvkv...
        ww.vvvvvvv.ww ww.vvvvvvv.ww
        ..vvvvvvvvv.. ..vvvvvvvvv..
        ww.vvvpvvv.ww ww.vvvpvvv.ww
        ....vvvvv.... ....vkkkv....
        .....www..... ....vkwkv....
        ............. .....vvv.....
    """),
    "lion": Animal("kO", """
        ..O.OOOOO.O.. ..O.OOOOO.O..
        .OOOOOOOOOOO. .OOOOOOOOOOO.
        OOggOOOOOggOO OOggOOOOOggOO
        .OgggggggggO. .OgggggggggO.
        OOOgggggggOOO OOOgggggggOOO
        OOggkgggkggOO OOggkgggkggOO
        OOggkgggkggOO OOggkgggkggOO
        .OgggggggggO. .OgggggggggO.
        OOggwkkkwggOO OOggwkkkwggOO
        OOgwwwkwwwgOO OOgwwwwwwwgOO
        .OOwkkwkkwOO. .OOkwkkkwkOO.
        OOOOwwwwwOOOO OOOkkrrrkkOOO
        .OOOOOOOOOOO. .OOkwrrrwkOO.
        ..O.OOOOO.O.. ..OOwwwwwOO..
    """),
}  # fmt: skip
