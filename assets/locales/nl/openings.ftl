## Opening rules

opening-free = Vrije opening
opening-swap2 = Swap2-opening
opening-pro = Pro-opening
opening-taraguchi-10 = Taraguchi-10
opening-soosorv-8 = Soosõrv-8
opening-ballot = Gelote opening
step-offer = { $name }: bied vijfde zetten (nog { $count })
doing-offer = { $name } biedt vijfde zetten (nog { $count })
step-declare = { $name }: hoeveel vijfde zetten moet Zwart aanbieden?
doing-declare = { $name } noemt het aantal vijfde zetten
step-pick = { $name }: kies voor Zwart een van de genummerde zetten
doing-pick = { $name } kiest een vijfde zet
doing-choose = { $name } kiest een kleur
choice-take-black = Neem Zwart
choice-take-white = Neem Wit
choice-place-two = Leg er twee bij
choice-offer-ten = Bied tien zetten
chose-take-black = { $name } neemt Zwart.
chose-take-white = { $name } neemt Wit.
chose-place-two = { $name } legt er twee stenen bij en laat de ander kiezen.
chose-offer-ten = { $name } houdt Zwart en biedt tien vijfde zetten aan.
chose-declare = { $name } noemt het aantal vijfde zetten: { $count }.
refusal-out-of-zone = In deze opening mag daar geen steen: let op het vierkant
refusal-not-offered = Kies een van de genummerde zetten
refusal-same-offer = Die zet, of zijn spiegelbeeld, is al aangeboden
step-choose = { $name }: kies kleur{ $count ->
        [0] {""}
       *[other] . Vijfde zetten: { $count }
    }
step-place = { $name }: leg een { $colour ->
        [black] zwarte steen
       *[white] witte steen
    }{ $zone ->
        [centre] {" "}in het midden
        [inside] {" "}in het vierkant
        [outside] {" "}buiten het vierkant
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(nog { $count })
    }
doing-place = { $name } legt een { $colour ->
        [black] zwarte steen
       *[white] witte steen
    }{ $zone ->
        [centre] {" "}in het midden
        [inside] {" "}in het vierkant
        [outside] {" "}buiten het vierkant
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(nog { $count })
    }
